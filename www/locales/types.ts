/** A message for each code, which gets that code's values. A missing one does not compile. */
export type ByCode<Coded extends { code: string }> = {
  [Code in Coded["code"]]: (values: Extract<Coded, { code: Code }>) => string;
};

/** Words `coded` by the message for its code. */
export function word<Coded extends { code: string }>(messages: ByCode<Coded>, coded: Coded): string {
  return (messages[coded.code as Coded["code"]] as (values: Coded) => string)(coded);
}

/** The same for values that are told apart by their `kind`. */
export type ByKind<Kinded extends { kind: string }> = {
  [Kind in Kinded["kind"]]: (values: Extract<Kinded, { kind: Kind }>) => string;
};

export function wordKind<Kinded extends { kind: string }>(messages: ByKind<Kinded>, kinded: Kinded): string {
  return (messages[kinded.kind as Kinded["kind"]] as (values: Kinded) => string)(kinded);
}
