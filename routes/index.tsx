import { asset } from "fresh/runtime";
import { Home } from "../components/site/Home.tsx";
import { define } from "../server/define.ts";

export default define.page(() => (
  <Home>
    <script defer src={asset("/scripts/home.js")} />
  </Home>
));
