/** A part of a page that is fetched when it is first wanted. */
export class OnDemand<Module> {
  current = $state.raw<Module>();
  hasFailed = $state(false);
  private readonly fetch: () => Promise<Module>;

  constructor(fetch: () => Promise<Module>) {
    this.fetch = fetch;
  }

  /** Gives nothing if the part can't be had. */
  async load(): Promise<Module | undefined> {
    const module = await this.fetch().catch(() => undefined);
    this.hasFailed = !module;
    return (this.current = module);
  }
}
