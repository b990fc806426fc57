import "../components/common.ts";
import { useLayoutEffect } from "preact/hooks";
import { spacedCode } from "../components/online/SharedLink.tsx";
import { replaceAddress } from "../components/platform/history.ts";

/** Sits on the page that takes codes, and moves a slip's code from the address, which others may see, to the field. */
export default function SlipCode(): null {
  useLayoutEffect(() => {
    document.querySelector<HTMLInputElement>("input[name=code]")!.value = spacedCode(location.hash.slice(1));
    replaceAddress("/join");
  }, []);
  return null;
}
