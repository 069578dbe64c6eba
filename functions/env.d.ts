/** The bindings of wrangler.toml. */
interface Env {
  DB: D1Database;
  ASSETS: Fetcher;
}
