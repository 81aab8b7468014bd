import { expect, test } from '../support/app';
import { Author } from '../support/author';

test.use({ serviceWorkers: 'block' });

test('/jot takes keys before any script has come, and loses none of them', async ({
  page,
  server,
}) => {
  const author = new Author(page);
  let letScriptsIn = () => {};
  const typed = new Promise<void>((resolve) => (letScriptsIn = resolve));
  await page.route('**/_app/**/*.js', async (route) => {
    await typed;
    await route.continue();
  });
  await page.goto('/jot', { waitUntil: 'commit' });
  await expect(author.jotField).toBeFocused();
  await page.keyboard.type('Avant le code\nÀ che');
  letScriptsIn();

  await expect(page.locator('[data-loose]')).toHaveText(['Avant le code']);
  await author.enter('val');
  await expect(page.locator('[data-loose]')).toHaveText(['Avant le code', 'À cheval']);
  expect(Object.keys((await author.saved(server)).cards).sort()).toEqual([
    'Avant le code',
    'À cheval',
  ]);
});

test('a line that the browser puts back in the field is there once', async ({ page }) => {
  const author = new Author(page);
  await page.goto('/jot');
  await page.locator('[data-sync]').waitFor();
  await page.keyboard.type('Pas encore');
  await page.goto('/manifest.webmanifest');
  await page.goBack();
  await page.locator('[data-sync]').waitFor();
  await expect(author.jotField).toHaveValue('Pas encore');
});
