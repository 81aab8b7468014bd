// The field is in the page itself, so it takes keys before any script has run.
export const ssr = true;
export const prerender = true;
