import { type ReactElement, useEffect, useRef } from "react";
import { frameAddress, type SharedFigure } from "./formats";
import { HEIGHT_MESSAGE } from "./height-message";

interface EmbedPreviewProps {
  shared: SharedFigure;
  height: number;
  onHeight(height: number): void;
}

/** The real element, in the real iframe page, as this site serves them. */
export function EmbedPreview({ shared, height, onHeight }: EmbedPreviewProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  const theme = shared.options.theme ?? document.documentElement.dataset.theme;
  const address = frameAddress({ ...shared, site: "./", options: { ...shared.options, theme } });
  const first = useRef(address);

  useEffect(() => {
    // Setting `src` again would add a step to the browser's history for each option that is tried.
    if (address !== first.current || frame.current?.contentWindow?.location.hash) {
      frame.current?.contentWindow?.location.replace(new URL(address, location.href));
    }
  }, [address]);

  useEffect(() => {
    const listen = ({ data, source }: MessageEvent): void => {
      if (source === frame.current?.contentWindow && data?.type === HEIGHT_MESSAGE) onHeight(data.height);
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, [onHeight]);

  return <iframe ref={frame} className="share-frame" title="Preview" src={first.current} height={height} />;
}
