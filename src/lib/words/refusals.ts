import { quoted, type Language } from './language';

/** Why an import or a draft is refused. */
export type Reason =
  | { readonly kind: 'foreign_json' | 'web_page' | 'rich_document' | 'no_notes' | 'no_records' }
  | { readonly kind: 'too_many_cards'; readonly count: number }
  | { readonly kind: 'id_taken'; readonly address: string }
  | { readonly kind: 'not_a_collection'; readonly name: string }
  | { readonly kind: 'no_story'; readonly id: string; readonly known: readonly string[] };

function inBothLanguages(reason: Reason): readonly [fr: string, en: string] {
  switch (reason.kind) {
    case 'foreign_json':
      return [
        'ce JSON n’est ni un carnet Déroulé ni un JSON Canvas',
        'this JSON is neither a Déroulé notebook nor a JSON Canvas',
      ];
    case 'web_page':
      return [
        'c’est une page web ou du XML\u00A0; depuis Twine, exportez en Twee',
        'it is a web page or XML; from Twine, export as Twee',
      ];
    case 'rich_document':
      return [
        'c’est un document PDF ou RTF\u00A0; enregistrez-le en texte brut',
        'it is a PDF or RTF document; save it as plain text',
      ];
    case 'no_notes':
      return ['il ne contient aucune note', 'it holds no notes'];
    case 'no_records':
      return ['aucune idée ne donne de fiche à ajouter', 'no idea gives a record to add'];
    case 'too_many_cards':
      return [
        `il dépasse la limite de ${reason.count.toLocaleString('fr')} cartes`,
        `it is past the limit of ${reason.count.toLocaleString('en')} cards`,
      ];
    case 'id_taken':
      return [
        `l’identifiant ${reason.address} y est déjà pris`,
        `the id ${reason.address} is already taken`,
      ];
    case 'not_a_collection':
      return [
        `${reason.name} n’y est pas une collection de fiches`,
        `${reason.name} is not a collection of records there`,
      ];
    case 'no_story': {
      const known = reason.known.join(', ') || '–';
      return [
        `il n’y a pas d’intrigue ${quoted(reason.id, 'fr')} (intrigues\u00A0: ${known})`,
        `there is no story ${quoted(reason.id, 'en')} (stories: ${known})`,
      ];
    }
  }
}

/** A clause to put after a colon. */
export const tellReason = (reason: Reason, language: Language): string =>
  inBothLanguages(reason)[language === 'fr' ? 0 : 1];
