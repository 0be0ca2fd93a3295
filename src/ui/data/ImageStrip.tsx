import type { ReactElement } from "react";
import { formatCount } from "../../core/words";
import type { ValuesPlane } from "../../features/values/types";
import { pieceInk } from "../../figure/palette";
import { firstTiling } from "../controls/TilingControl";
import { Button } from "../parts/Button";
import { useScope } from "../store/context";
import { useQuery } from "../store/use-query";
import { PiecePicture } from "./PiecePicture";

function Pictures({ plane, count }: { plane: ValuesPlane; count: number }): ReactElement {
  const { data: cards = [] } = useQuery("pieceCards", plane, 0);
  return (
    <div className="image-strip" aria-live="off">
      {cards.map((card) => (
        <div key={card.index}>
          <code style={{ color: pieceInk(card.index) }}>{card.name}</code>
          <PiecePicture card={card} image width={126} height={84} />
        </div>
      ))}
      {cards.length > 0 && count > cards.length && (
        <span className="muted">and {formatCount(count - cards.length)} more</span>
      )}
    </div>
  );
}

function PatchesButton(): ReactElement | undefined {
  const change = useScope((scope) => scope.change);
  const controls = useScope((scope) => scope.drawn?.screen.controls);
  if (!controls?.call) return undefined;
  return (
    <Button onClick={() => change({ kind: "tiling", tiling: firstTiling("tiles", controls) })}>
      Cut it into patches
    </Button>
  );
}

/** An opened image's pieces as small pictures, where they are seen without scrolling. */
export function ImageStrip(): ReactElement | undefined {
  const { data: outline } = useQuery("valuesOutline");
  const plane = outline?.prefersImage && outline.pieceCount > 0 ? outline.imagePlane : undefined;
  if (!outline || !plane) return undefined;
  return (
    <>
      <PatchesButton />
      <Pictures plane={plane} count={outline.pieceCount} />
    </>
  );
}
