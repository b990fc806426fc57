import { SitePage } from "../components/site/SitePage.tsx";
import { define } from "../server/define.ts";

export default define.page(function Home() {
  return (
    <SitePage>
      <h1 class="text-4xl">What shall we play?</h1>
    </SitePage>
  );
});
