import { call } from "../../engine/client.ts";
import { NoticeCard } from "../../ui/cards.tsx";
import { Header } from "../../ui/Header.tsx";
import { useAnswer } from "../../ui/hooks.ts";

export function LearnScreen() {
  const found = useAnswer(
    () => Promise.all([call("learn.skills", {}), call("history.suggest", {}).catch(() => null)]),
    [],
  );
  const [skills = [], suggested] = found ?? [];
  const missed = skills.find(({ skill }) => skill === suggested);
  return (
    <>
      <Header title="Learn" />
      <main class="page">
        <NoticeCard />
        {found && (
          <>
            <div class="columns">
              {missed && (
                <Offer
                  href={`#drill=${missed.skill}`}
                  title={`For you: ${missed.title}`}
                  text="Your reviews show you missing this most."
                />
              )}
              <Offer
                href="#lesson"
                title="The first lesson"
                text="Never played? Clear a small board, one step at a time."
              />
              <Offer
                href="guide/index.html"
                title="The guide"
                text="The rules, the patterns and the habits of fast players, with diagrams."
              />
            </div>
            <h2>Drills</h2>
            <div class="columns">
              {skills.map(({ skill, title, about }) => (
                <Offer key={skill} href={`#drill=${skill}`} title={title} text={about} />
              ))}
            </div>
          </>
        )}
      </main>
    </>
  );
}

function Offer({ href, title, text }: { href: string; title: string; text: string }) {
  return (
    <a class="card offer" href={href}>
      <strong>{title}</strong>
      <p>{text}</p>
    </a>
  );
}
