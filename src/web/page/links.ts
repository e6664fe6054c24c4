// The addresses within the page.

/** Fills `place`. The signal tells when the reader leaves. */
export type Screen = (place: HTMLElement, signal: AbortSignal) => Promise<void> | void;

export type Address = Partial<Record<"problem" | "tab" | "attempt" | "edit", string>>;

export function linkTo(address: Address): string {
  return `#${new URLSearchParams(address).toString().replaceAll("%2F", "/")}`;
}

export function address(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}
