import { page } from "fresh";
import { Credits } from "../components/site/Credits.tsx";
import { define } from "../server/define.ts";

export const handler = define.handlers({
  GET({ state }) {
    state.head = { title: "Credits and rights" };
    return page({ contact: state.site.settings.contact });
  },
});

export default define.page<typeof handler>(({ data }) => <Credits contact={data.contact} />);
