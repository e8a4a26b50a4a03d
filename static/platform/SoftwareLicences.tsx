import "./platform.css";
import { useEffect, useState } from "preact/hooks";
import { More } from "../ui/More";
import { Notice } from "../ui/Notice";
import { loadPayload } from "./payloads";

export function SoftwareLicences() {
  return (
    <More summary="Software licences: Python, Pyodide, Fraunces and others">
      <Licences />
    </More>
  );
}

function Licences() {
  const [found, setFound] = useState<string | Error>("Loading…");
  const load = () => {
    loadPayload("licences").then((bytes) => setFound(new TextDecoder().decode(bytes)), setFound);
  };
  useEffect(load, []);
  if (typeof found === "string") return <p class="licences">{found}</p>;
  return (
    <Notice tone="error" action={{ label: "Retry", onClick: load }}>
      {found.message}
    </Notice>
  );
}
