import type { ComponentChildren, JSX } from "preact";
import type { CosineQuestion, NearWord } from "wordglass";
import { CsvButton } from "../../export/CsvButton.tsx";
import { decimal } from "../../locales/format.ts";
import { t } from "../../locales/index.ts";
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
  return (
    <section class="vector-panel" data-spot="vector-nearest">
      <h3>{title}</h3>
      {children}
      <table class="vector-table nearest">
        <tbody>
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
        </tbody>
      </table>
      {nearest.length > 0 && (
        <CsvButton name={title} rows={() => [head, ...nearest.map(({ word, cosine }) => [word, cosine])]} />
      )}
    </section>
  );
}
