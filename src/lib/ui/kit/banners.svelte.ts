/** The pixels that the banners take at the top of the plan's page, for what must stay below them. */
export const banners = $state({ height: 0 });
