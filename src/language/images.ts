import type { Files } from '../system/files.js';
import type { ImageFile } from '../vision/vision.js';
import { resolvePath, spelledAsOnDisk } from './paths.js';

const MAX_IMAGE_BYTES = 256 * 2 ** 20;

/** Reads and checks each image once, so that what vision prepares from it is shared too. */
export class ImageCache {
  private readonly images = new Map<string, Promise<ImageFile>>();

  constructor(private readonly files: Files) {}

  /** Rejects with a `FileError` or an `ImageError`. A failure is not kept: a step may yet make the file. */
  get(folder: string, name: string): Promise<ImageFile> {
    const file = resolvePath(folder, name);
    let image = this.images.get(file);
    if (!image) {
      image = this.read(file, name);
      this.images.set(file, image);
      image.catch(() => this.images.delete(file));
    }
    return image;
  }

  /** For when the files may have been replaced. */
  forget(): void {
    this.images.clear();
  }

  /** For an image that steps may write: the cached one counts only while the file is the same. */
  async getCurrent(folder: string, name: string): Promise<ImageFile> {
    const file = resolvePath(folder, name);
    const kept = await this.images.get(file)?.catch(() => undefined);
    if (kept && Buffer.compare(kept.bytes, await this.bytesOf(file)) !== 0) this.images.delete(file);
    return this.get(folder, name);
  }

  private async bytesOf(file: string): Promise<Uint8Array> {
    return this.files.read(await spelledAsOnDisk(file, this.files), MAX_IMAGE_BYTES);
  }

  private async read(file: string, name: string): Promise<ImageFile> {
    const image = { name, bytes: await this.bytesOf(file) };
    const { checkImage } = await import('../vision/image-file.js');
    await checkImage(image);
    return image;
  }
}
