// English or Korean.

// The reader's choice, else that of `upsolve ui`, else the browser's.
const wish =
  localStorage.getItem("language") || document.documentElement.dataset.language || navigator.language;

export const language = wish.startsWith("ko") ? "ko" : "en";

export function say(english: string, korean: string): string {
  return language === "ko" ? korean : english;
}

export function counted(count: number, one: string, many: string, korean: string): string {
  const figure = count.toLocaleString(language);
  return say(`${figure} ${count === 1 ? one : many}`, `${korean} ${figure}개`);
}

export function sizeOf(bytes: number): string {
  if (bytes < 1000) return say(`${bytes} bytes`, `${bytes}바이트`);
  return bytes < 1e6 ? `${Math.round(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function timeOf(time: string | number): string {
  return new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

export function switchLanguage(): void {
  localStorage.setItem("language", language === "ko" ? "en" : "ko");
  location.reload();
}
