import { Zip, ZipDeflate } from "fflate";

/** A zip file that is compressed as it is filled, so that a long pack is never held whole. */
export class Archive {
  /** The format counts its entries in 16 bits. */
  static readonly MOST_FILES = 65_535;

  private readonly parts: Blob[] = [];
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  });
  private last: ZipDeflate | undefined;

  /** Begins a file or, under the same name as the last, goes on with it. */
  async add(name: string, data: Blob): Promise<void> {
    if (this.last?.filename !== name) {
      this.endFile();
      this.last = new ZipDeflate(name);
      this.zip.add(this.last);
    }
    this.last.push(new Uint8Array(await data.arrayBuffer()));
  }

  finish(): Blob {
    this.endFile();
    this.zip.end();
    return new Blob(this.parts, { type: "application/zip" });
  }

  private endFile(): void {
    this.last?.push(new Uint8Array(), true);
  }
}
