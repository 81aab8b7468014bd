import { preferredLanguage, type Language } from '$lib/words/language';
import { recall, remember } from './preferences';

class Locale {
  #language = $state(preferredLanguage([recall('language', ''), ...navigator.languages]));

  get language(): Language {
    return this.#language;
  }

  set language(language: Language) {
    this.#language = language;
    remember('language', language);
  }
}

export const locale = new Locale();
