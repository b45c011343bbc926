import type { ComponentChildren, JSX } from "preact";
import type { CosineQuestion, NearWord } from "wordglass";
import type { Cell } from "../../export/csv.ts";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
import { Section } from "../../ui/Section.tsx";
import { Table } from "../../ui/Table.tsx";
import { Explained } from "./Working.tsx";

interface Props {
  title: string;
  nearest: NearWord[];
  cosineWith: (word: string) => CosineQuestion;
  onPick?: (word: string) => void;
  children?: ComponentChildren;
}

/** Words by their cosines, each of which opens its working. */
export function NearList({ title, nearest, cosineWith, onPick, children }: Props): JSX.Element {
  const head = [t.wordVectors.word, t.wordVectors.cosine.name];
  const csv = (): Cell[][] => [head, ...nearest.map(({ word, cosine }) => [word, cosine])];
  return (
    <Section title={title} spot="vector-nearest" csv={nearest.length > 0 ? csv : undefined}>
      {children}
      <Table kind="table nearest">
        {nearest.map(({ word, cosine }) => (
          <tr key={word}>
            <th scope="row">
              {onPick ? (
                <button type="button" onClick={() => onPick(word)}>
                  {word}
                </button>
              ) : (
                word
              )}
            </th>
            <td>
              <Explained about={{ kind: "cosine", question: cosineWith(word) }}>{decimal(cosine)}</Explained>
            </td>
          </tr>
        ))}
      </Table>
    </Section>
  );
}
