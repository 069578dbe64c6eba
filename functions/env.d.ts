/** The bindings of wrangler.toml. */
interface Env {
  DB: D1Database;
  ASSETS: Fetcher;
  ROOMS: DurableObjectNamespace<import('./rooms/room.ts').Room>;
  OVERFLOW: DurableObjectNamespace<import('./overflow.ts').Overflow>;
  /** No binding: that object sets it, for the routes that it runs. */
  IS_OVERFLOW?: true;
  ROOM_REGISTER: DurableObjectNamespace<import('./rooms/register.ts').RoomRegister>;
  NEW_RUNS: RateLimit;
  NEW_RECORDS: RateLimit;
  EXPENSIVE_CALLS: RateLimit;
  READS: RateLimit;
  LEVEL_CALLS: RateLimit;
  ADDRESS_LEVEL_CALLS: RateLimit;
  NEW_ROOMS: RateLimit;
  ROOM_CALLS: RateLimit;
  UNKNOWN_ROOMS: RateLimit;
  /** A number in wrangler.toml, and text if it was set in Cloudflare's dashboard. */
  RUNS_PER_DAY: number | string;
  BOT_RUNS_PER_DAY: number | string;
  ADDRESS_RUNS_PER_DAY: number | string;
  ROOMS_PER_DAY: number | string;
  ADDRESS_ROOMS_PER_DAY: number | string;
  /** `eu` keeps new rooms in the European Union. It is a secret, since a local server can't obey it. */
  ROOMS_JURISDICTION?: string;
  TURNSTILE_SITE_KEY?: string;
  TURNSTILE_SECRET_KEY?: string;
  /** For a stand-in for challenges.cloudflare.com. */
  TURNSTILE_ORIGIN?: string;
}
