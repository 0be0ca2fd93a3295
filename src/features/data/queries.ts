import { bytesPerElement } from "../../core/tensor/dtype";
import { bindData } from "../../edit/bind-data";
import { describeTensor, readOpenedLines } from "../../edit/opened-lines";
import type { FileTensor } from "../../files/file-tensor";
import { FileError } from "../../files/listing";
import type { ProgressWatch } from "../../files/progress";
import type { Session } from "../session";
import { valuesQueries } from "../values/queries";
import type { OpenedData } from "../values/shown-split";
import type { ValuesQueries } from "../values/types";
import { Jobs } from "./jobs";
import type { ChosenFile, DataQueries } from "./types";

interface HeldData extends OpenedData {
  label: string;
  remarks: string[];
}

const LISTED_TENSORS = 100;
const LISTED_FILES = 8;
/** How much data is kept for an undo once the snippet no longer names it. The rest is read again from its file. */
const SPARE_BYTES = 2 ** 27;

/** Opening files, and the data that they gave. The readers are loaded on first use. */
export function dataQueries(session: Session): DataQueries & ValuesQueries {
  const held = new Map<string, HeldData>();
  const jobs = new Jobs();
  let listed: { key: string; tensors: FileTensor[] } | undefined;

  session.tensors = (source) =>
    Object.fromEntries(
      (held.size > 0 ? readOpenedLines(source) : []).flatMap(({ id, text, stated }) => {
        const tensor = held.get(id)?.tensor;
        return tensor && describeTensor(tensor) === stated ? [[text, tensor]] : [];
      }),
    );

  async function tensorsOf({ key, file, table }: ChosenFile, watch: ProgressWatch): Promise<FileTensor[]> {
    if (listed?.key === key) return listed.tensors;
    const { openFile } = await import("../../files/open-file");
    const tensors = await openFile(file, { ...watch, table });
    listed = { key, tensors };
    return tensors;
  }

  function dropSpare(source: string): void {
    const named = readOpenedLines(source).map(({ id }) => id);
    let bytes = 0;
    for (const [id, { tensor }] of [...held].reverse()) {
      if (named.includes(id)) continue;
      bytes += tensor.size * bytesPerElement(tensor.dtype);
      if (bytes > SPARE_BYTES) held.delete(id);
    }
  }

  return {
    ...valuesQueries(session, held),
    openCode: (job, file) => jobs.run(job, async () => (await import("./open-into-snippet")).openCode(file)),
    openConfig: (job, file, source) =>
      jobs.run(job, async () =>
        (await import("./open-into-snippet")).openConfig(file, session.focus(source, {}).trace),
      ),
    listData: (job, chosen, search) =>
      jobs.run(job, async (watch) => {
        const tensors = await tensorsOf(chosen, watch);
        const { compare } = new Intl.Collator("en", { numeric: true });
        const words = search.toLowerCase().split(/\s+/);
        const matching = tensors
          .map(({ name, shape, dtype, refused }, place) => ({ name, shape, dtype, refused, place }))
          .filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)))
          .sort((one, other) => compare(one.name, other.name));
        return {
          total: tensors.length,
          matching: matching.length,
          listings: matching.slice(0, LISTED_TENSORS),
        };
      }),
    loadData: (job, chosen, place, id, source) =>
      jobs.run(job, async (watch) => {
        const tensors = await tensorsOf(chosen, watch);
        const entry = tensors[place];
        if (!entry) throw new FileError("The file no longer holds that tensor.");
        const tensor = await entry.load(watch);
        const label = tensors.length > 1 ? `${entry.name} in ${chosen.file.name}` : chosen.file.name;
        dropSpare(source);
        held.set(id, { tensor, label, image: entry.image ?? false, remarks: entry.remarks ?? [] });
        session.forget();
        return true as const;
      }),
    async bindData(source, view, id) {
      const data = held.get(id);
      if (!data) throw new Error("The data was lost before it could be shown. Open it again.");
      const { trace, site } = session.focus(source, view);
      return bindData(trace, site, { ...data, id }, session.tensors);
    },
    openedData: (source) =>
      readOpenedLines(source)
        .slice(0, LISTED_FILES)
        .map(({ id, label, text, stated }) => {
          const data = held.get(id);
          const own = data && describeTensor(data.tensor);
          const stateIfHeld = own === stated ? "shown" : "changed";
          const state = own ? stateIfHeld : "absent";
          return { id, label, text, state, held: own, remarks: data?.remarks ?? [] };
        }),
    jobProgress: (job) => jobs.progress(job),
    cancelJob: (job) => jobs.cancel(job),
    download: (job, source, view, piece) =>
      jobs.run(job, async (watch) => {
        const { download } = await import("../values/download");
        return download(session.focus(source, view).site, piece, watch);
      }),
  };
}
