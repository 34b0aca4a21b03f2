/** Runs `roll` with these faces on the dice, and reads what it posts as a player would: its words and its totals. */
export async function rolledCard(client, faces, roll) {
  const posted = new Promise((resolve) => {
    const id = client.Hooks.on("createChatMessage", (message) => {
      // A system may greet a new player in chat.
      if (message.rolls.length === 0 && !message.content.includes("dice-total")) return;
      client.Hooks.off("createChatMessage", id);
      resolve(message);
    });
  });
  client.dice.next(...faces);
  await roll();
  const { flavor, content, rolls } = await posted;
  const card = Object.assign(client.document.createElement("div"), { innerHTML: `${flavor} ${content}` });
  const drawn = [...card.querySelectorAll(".dice-total")].map(({ textContent }) => Number(textContent));
  const [total, secondTotal] = drawn.length > 0 ? drawn : rolls.map((each) => each.total);
  return { total, secondTotal, rolls, number: (pattern) => Number(pattern.exec(card.textContent)[1]) };
}

/** By how much a 10 on the die goes over the target, on a card that gives that in brackets. */
export async function overTarget(client, roll) {
  const { total, number } = await rolledCard(client, [10], roll);
  return total - number(/\((-?\d+)\)/);
}
