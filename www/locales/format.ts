/** Numbers are written as they are in Python and in the charts, in every language. */

const cache = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = cache.get(key) ?? new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  cache.set(key, formatter);
  return formatter.format(value).replace("-", "−");
}

export function decimal(value: number, digits = 3): string {
  return format(value, { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false });
}

/** A whole number as it is, and any other with `digits` decimals. */
export function plain(value: number, digits = 3): string {
  return decimal(value, Number.isInteger(value) ? 0 : digits);
}

export function percent(share: number): string {
  return format(share, {
    style: "percent",
    maximumSignificantDigits: share < 0.995 ? 2 : 3,
    maximumFractionDigits: 1,
    roundingPriority: "lessPrecision",
  });
}

/** Up to `digits` decimals, or more if it takes more to show two digits of a small number. */
export function significant(value: number, digits = 3): string {
  const small = { maximumSignificantDigits: 2, roundingPriority: "morePrecision" } as const;
  return format(Math.abs(value) < 1e-12 ? 0 : value, { maximumFractionDigits: digits, useGrouping: false, ...small });
}

export function signed(value: number): string {
  return value > 0 ? `+${significant(value)}` : significant(value);
}

/** With the digits that a tooltip or a table has room for. */
export function precise(value: number): string {
  return plain(value, 6);
}
