import type { Site, SiteRequest } from '$lib/server/site';

declare global {
  namespace App {
    interface Locals {
      site: Site;
    }
    interface Platform {
      req: SiteRequest;
    }
  }
}
