const button = (page, name) => page.getByRole("button", { name, exact: true });

export const openPlayers = (page) => page.getByRole("button", { name: /Change player$/ }).click();

export async function switchPlayer(page, name) {
  await openPlayers(page);
  await button(page.getByRole("dialog", { name: "Who is playing?" }), name).click();
}

/** Fills in the open form for a player. */
export async function describePlayer(page, { animal, name, age }) {
  const form = page.getByRole("dialog", { name: "Who are you?" });
  for (const choice of [animal, age]) if (choice) await form.getByRole("radio", { name: choice }).check();
  if (name) await form.getByRole("textbox", { name: "Name" }).fill(name);
  await button(form, "Done").click();
}

export async function addPlayer(page, player) {
  await switchPlayer(page, "Add a player");
  await describePlayer(page, player);
}
