import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, readyForOffline, test } from '../support/app';

test.use({
  locale: 'fr-FR',
  serverOptions: {
    profile: { managerLink: 'http://127.0.0.1:8790/#{collection}/{id}' },
    notebook: {
      format: 'deroule-notebook',
      version: 2,
      cards: { c1: { title: 'Un <b>Œuf</b> d’or', place: { x: 2000, y: 0 } } },
    },
  },
});

const sheet = (page: Page) => page.getByRole('dialog').last();

async function searchFor(page: Page, text: string) {
  await page.getByRole('button', { name: 'Chercher' }).tap();
  await page.getByRole('searchbox').fill(text);
}

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('offline, a search leads to a card, to how the game does it, and from record to record', async ({
  page,
  server,
}) => {
  await page.goto('/');
  await readyForOffline(page);
  await expect(page.locator('[data-sync]')).toHaveAttribute('data-sync', 'synced');
  await expect(page.getByText('Le cheval affamé').first()).toBeVisible();
  await server.stop();

  await searchFor(page, 'BOB ENTRE au');
  await page.getByRole('searchbox').press('Enter');
  const told = page.getByRole('region', { name: 'Dans le jeu' });
  await expect(told).toContainText('Bob ne viendra plus au restaurant');
  await expect(told.getByRole('group', { name: 'Le joueur gagne' })).toContainText(
    'Chevauchée Poil-et-Plume',
  );
  const how = page.getByRole('group', { name: 'Comment le jeu le fait' });
  await expect(how).toContainText('45 s de patience');
  await expectAccessible(page);

  await how.getByRole('button', { name: 'Client Bob le cheval' }).tap();
  await expect(sheet(page)).toContainText('25 et 25, et que ça trotte');
  await expect(sheet(page).getByRole('link')).toHaveAttribute(
    'href',
    'http://127.0.0.1:8790/#customer_profiles/bob',
  );
  await sheet(page).getByText('Tous les champs du master').tap();
  await expect(sheet(page)).toContainText('patience 45');
  await expectAccessible(page);
  await sheet(page).getByRole('button', { name: 'Quête Le cheval affamé' }).tap();
  await expect(sheet(page)).toContainText('La fourchette rebondit');
  await sheet(page)
    .getByRole('button', { name: /Revenir/ })
    .tap();
  await expect(sheet(page).getByRole('heading', { level: 2 })).toHaveText('Bob le cheval');
  await sheet(page).getByRole('button', { name: 'Fermer' }).tap();

  await told.getByRole('button', { name: /Parler à Bob/ }).tap();
  await expect(page.locator('[data-line]')).toContainText('Ce tabouret et moi');
});

test('search finds ideas, lines and records, filters the cards, and plays from a line', async ({
  page,
}) => {
  await page.goto('/');
  await searchFor(page, 'oeuf');
  const group = (name: string) => sheet(page).getByRole('region', { name });
  await expect(group('Fiches du jeu').getByRole('button').first()).toHaveText(/Œuf\s+Ingrédient/);
  await expect(group('Cartes')).toContainText('Un <b>Œuf</b> d’or');
  await expect(group('Cartes')).toContainText('Bob donne le Lance-œufs');
  await expectAccessible(page);

  const filter = (name: string) => sheet(page).getByRole('button', { name, exact: true });
  await filter('Idées').tap();
  await expect(sheet(page).getByRole('listitem')).toHaveText([/d’or/]);
  await filter('À vérifier').tap();
  await expect(sheet(page).getByText(/Rien ne correspond/)).toBeVisible();
  await filter('À vérifier').tap();

  await group('Dans les scènes')
    .getByRole('button', { name: /plus un seul/ })
    .tap();
  await sheet(page).getByRole('button', { name: 'Jouer à partir d’ici' }).tap();
  await expect(page.locator('[data-line]')).toHaveAttribute('data-line', '1');
});
