declare module "virtual:catalogue" {
  const catalogue: import("./contract/types.ts").Catalogue;
  export default catalogue;
}

declare module "virtual:python" {
  export const first: Record<string, string>;
  export const restUrl: string;
}

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, data: string | Uint8Array, options?: { canOwn: boolean }): void;
      unlink(path: string): void;
    };
    pyimport<Module>(name: string): Module;
  }
  export function loadMicroPython(): Promise<MicroPython>;
}
