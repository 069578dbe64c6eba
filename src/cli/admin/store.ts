import { stripVTControlCharacters } from 'node:util';
import type { Database } from '#functions/db/database.ts';
import { connectThrough } from '#functions/db/proxy.ts';
import { startWrangler } from '../wrangler.ts';

/** A local or the deployed database, reached through wrangler and so with the operator's own login. */
export class Store {
  readonly db: Database = connectThrough((statements) => this.query(statements));
  private readonly config: string;
  private readonly locationFlag: '--local' | '--remote';

  constructor(config: string, isRemote: boolean) {
    this.config = config;
    this.locationFlag = isRemote ? '--remote' : '--local';
  }

  /** Runs `wrangler d1 COMMAND DB OPTIONS`, and gives its standard output. */
  async d1(command: string[], options: string[] = []): Promise<string> {
    const wrangler = startWrangler(
      ['d1', ...command, 'DB', this.locationFlag, ...options],
      this.config,
    );
    let output = '';
    wrangler.process.stdout?.on('data', (text: string) => (output += text));
    if ((await wrangler.ended) === 0) return output;
    const said = stripVTControlCharacters(wrangler.output()).trim();
    throw new Error(`wrangler d1 ${command.join(' ')} failed.\n${said}`);
  }

  /** D1 runs the statements of one command as one transaction. */
  async query(statements: string[]): Promise<Record<string, unknown>[][]> {
    const output = await this.d1(['execute'], ['--json', '--command', statements.join(';\n')]);
    // wrangler may print a notice first, such as one about a proxy.
    const answers = JSON.parse(output.slice(output.search(/^\[/m))) as {
      results: Record<string, unknown>[];
    }[];
    return answers.map(({ results }) => results);
  }

  async tables(): Promise<string[]> {
    const [rows] = await this.query([
      "select name from sqlite_schema where type = 'table' and name not glob '_cf_*' and name not glob 'sqlite_*'",
    ]);
    return rows.map(({ name }) => String(name));
  }

  /** A folder may not have been served since an upgrade. The deployed database is migrated by a deploy. */
  async migrateIfLocal(): Promise<void> {
    if (this.locationFlag === '--local') await this.migrate();
  }

  async migrate(): Promise<void> {
    await this.d1(['migrations', 'apply']);
  }
}
