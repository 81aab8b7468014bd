import { expect, type Locator, type Page } from '@playwright/test';
import type { TestServer } from './server';

/** The author at his tablet, in French. Every tap is counted. */
export class Author {
  taps = 0;

  constructor(readonly page: Page) {}

  get jotField() {
    return this.page.getByRole('textbox', { name: 'Jet d’idée' });
  }

  get inspector() {
    return this.page.getByRole('complementary');
  }

  get sheet() {
    return this.page.getByRole('dialog').last();
  }

  card(title: string) {
    return this.page
      .locator('[data-card]')
      .filter({ has: this.page.getByText(title, { exact: true }) });
  }

  looseIdea(title: string) {
    return this.page.locator('[data-loose]', { hasText: title }).getByRole('button').first();
  }

  async open(path = '/') {
    await this.page.goto(path);
    await this.page.locator('[data-card]').first().waitFor();
  }

  async tap(target: Locator) {
    this.taps++;
    await target.tap();
  }

  /** A name is matched whole, a pattern anywhere. */
  press(name: string | RegExp, within: Page | Locator = this.page) {
    return this.tap(within.getByRole('button', { name, exact: true }).first());
  }

  async enter(text: string) {
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  async jot(...lines: string[]) {
    await this.tap(this.jotField);
    for (const line of lines) await this.enter(line);
  }

  async newStory(title: string) {
    await this.tap(this.page.getByRole('textbox', { name: 'Nouvelle intrigue' }));
    await this.enter(title);
  }

  /** The PC's file once all has reached it, with cards by title and arrows as "from → to". */
  async saved(server: TestServer) {
    await expect(this.page.locator('[data-sync]')).toHaveAttribute('data-sync', 'synced');
    const { stories = {}, cards = {}, arrows = {} } = JSON.parse(server.notebookText() || '{}');
    const titleOf = (id: string) => cards[id]?.title ?? id;
    return {
      stories,
      cards: Object.fromEntries(Object.keys(cards).map((id) => [titleOf(id), cards[id]])),
      arrows: Object.keys(arrows)
        .map((id) => `${titleOf(arrows[id].from)} → ${titleOf(arrows[id].to)}`)
        .sort(),
    };
  }
}
