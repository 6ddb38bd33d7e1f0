// The page's side of the service worker. Without one, as over plain HTTP, the site needs a connection.

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

export function keepSite(): void {
  workers?.register("offline.js").catch(() => {});
}

export function keepPython(): void {
  void workers?.ready.then(({ active }) => active?.postMessage("python"));
}
