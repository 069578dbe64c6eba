import { Background } from '#client/background.ts';
import type { PagePreview, PreviewRequest } from '#client/print/requests.ts';
import { faultOf, startWorker } from '#client/print/worker.ts';

const background = new Background<PreviewRequest, PagePreview>(startWorker);

/** Keeps one page in step with the form. The last good page stays while the next is made. */
export class Previewer {
  page = $state.raw<PagePreview>();
  fault = $state('');
  isBusy = $state(false);
  private latest?: PreviewRequest;

  async show(request: PreviewRequest): Promise<void> {
    this.latest = request;
    this.isBusy = true;
    let [page, fault]: [PagePreview | undefined, string] = [undefined, ''];
    try {
      page = await background.run(request);
    } catch (error) {
      fault = faultOf(error);
    }
    if (this.latest !== request) return;
    this.page = page ?? this.page;
    this.fault = fault;
    this.isBusy = false;
  }
}
