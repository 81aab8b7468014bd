import adapter from '@sveltejs/adapter-node';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter(),
    // One prerendered page answers at every address offline, so its links must be absolute.
    paths: { relative: false },
    serviceWorker: { register: false },
  },
};
