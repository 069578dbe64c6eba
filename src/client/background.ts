/** Long work, moved to a worker so that the page keeps answering. */
import './polyfills.js';
import { sendPixels } from './bitmap-pixels.ts';
import { messageOf, NOT_LOADED } from './faults.ts';

export type Report = (done: number, total: number) => void;
export type Job<Input, Output> = (input: Input, report: Report) => Output | Promise<Output>;

type Message<Output> = { output: Output } | { fault: string } | { progress: [number, number] };

interface Request<Input, Output> {
  input: Input;
  report?: Report;
  resolve: (output: Output | undefined) => void;
  reject: (error: Error) => void;
}

/** The worker's side: does `job` for each input that the page sends. */
export function serve<Input, Output>(job: Job<Input, Output>): void {
  const send = (message: Message<Output>): void => postMessage(message);
  async function answer(input: Input): Promise<void> {
    try {
      send({ output: await job(input, (...progress) => send({ progress })) });
    } catch (error) {
      send({ fault: messageOf(error) });
    }
  }
  addEventListener('message', ({ data }: MessageEvent<Input>) => void answer(data));
}

/** The page's side. Of the inputs that come while the worker is busy, only the last is worked on. */
export class Background<Input, Output> {
  private readonly start: () => Worker;
  private worker?: Worker;
  private running?: Request<Input, Output>;
  private waiting?: Request<Input, Output>;

  constructor(start: () => Worker) {
    this.start = start;
  }

  /** Gives nothing if the work was cancelled, or passed over for a later input. */
  run(input: Input, report?: Report): Promise<Output | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting?.resolve(undefined);
      this.waiting = { input, report, resolve, reject };
      if (!this.running) this.takeNext();
    });
  }

  cancel(): void {
    this.worker?.terminate();
    this.running?.resolve(undefined);
    this.waiting?.resolve(undefined);
    this.worker = this.running = this.waiting = undefined;
  }

  private takeNext(): void {
    [this.running, this.waiting] = [this.waiting, undefined];
    if (this.running) (this.worker ??= this.connect()).postMessage(this.running.input);
  }

  private connect(): Worker {
    const worker = this.start();
    worker.onmessage = ({
      data,
      ports,
    }: MessageEvent<Message<Output> | { bitmap: ImageBitmap }>) => {
      if ('bitmap' in data) return void sendPixels(data.bitmap, ports[0]);
      if ('progress' in data) return this.running?.report?.(...data.progress);
      if ('fault' in data) this.running?.reject(new Error(data.fault));
      else this.running?.resolve(data.output);
      this.takeNext();
    };
    worker.onerror = () => {
      (this.waiting ?? this.running)?.reject(new Error(NOT_LOADED));
      this.cancel();
    };
    return worker;
  }
}
