import "./random.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { DEFAULT_LIVES } from "#generated/limits.json";
import { codeHref } from "../../../links/address";
import { encode } from "../../../links/code";
import { listChoice } from "../../../lists/choice";
import { t } from "../../../messages";
import { useTask } from "../../../python/useTask";
import { choiceParam, type Params, setParams } from "../../../routes";
import { Button } from "../../../ui/Button";
import { Segments, Select } from "../../../ui/settings";
import { Game } from "../../board/Game";
import { Meaning } from "../../board/Meaning";
import { hostWords } from "../../board/pythonArgs";
import { Waiting } from "../../board/Waiting";
import { hangmanLink, setIfValid } from "../../rules/link";
import { randomGames, type SavedGame } from "../../rules/savedGames";
import { drawWord, topicsIn, type Words } from "./bundledWords";
import { SeriesEnd } from "./SeriesEnd";
import { drawSticker, stickers } from "./saved";
import { afterWord, LEVELS, type Level, levelAfter, playedIn, SERIES_LENGTH } from "./series";

const LIVES_WITH_PICTURES = 10;

/** Each level and each topic keeps its own game, so a look at another loses nothing. */
export function RandomScreen({ data: words }: { data: Words }) {
  const { lang, own } = listChoice.value;
  const isBundled = words.keyboard.lang === lang;
  const topics = isBundled ? topicsIn(words) : [];
  const topic = choiceParam("topic", ["", ...topics.map(({ value }) => value)]);
  const levels = LEVELS.filter((level) => isBundled || level !== "pictures");
  // Settled once, so that a game in another tab does not change it.
  const opening = useMemo(
    () => openingLevel(own ? levels.filter((level) => level !== "pictures") : levels),
    [lang, own],
  );
  const level = choiceParam<Level>("level", [opening, ...levels]);
  const pictured = !topic && level === "pictures";
  const id = topic ? `${lang}.${topic}` : idOf(level);
  const { game, code, task, fromOwnList } = useWord(id, words, topic, level);
  const set = useMemo(() => setIfValid(code), [code]);
  const puzzle = set?.puzzles[0];

  const choose = (params: Params) => {
    setParams({ level }, { replace: true }); // for Back
    setParams(params);
  };
  const levelChoice = (
    <div class="levels">
      <Segments
        label={t("level")}
        value={topic ? undefined : level}
        options={levels.map((value) => ({ value, label: t(`level.${value}`) }))}
        onChange={(level) => choose({ level, topic: undefined })}
      />
    </div>
  );
  const title = t("wordOf", { place: (game.series?.length ?? 0) + 1, total: SERIES_LENGTH });
  if (!code || !set || !puzzle) return <Waiting title={title} lives={DEFAULT_LIVES} task={task} above={levelChoice} />;

  // Another tab may have gone on to another word meanwhile.
  const change = (changed: (game: SavedGame) => SavedGame) =>
    randomGames.changeGame(id, (now) => (now.code === code ? changed(now) : now));
  const goOn = () => change((now) => afterWord(now, puzzle.answer));
  const played = playedIn(game, puzzle.answer);
  if (game.sticker) {
    const harder = topic ? undefined : levelAfter(level, played);
    const moveUp = () => {
      choose({ level: harder });
      goOn();
    };
    return (
      <SeriesEnd
        played={played}
        lang={lang}
        pictures={fromOwnList ? {} : words.pictures}
        sticker={game.sticker}
        above={levelChoice}
        onAgain={goOn}
        onHarder={harder && moveUp}
      />
    );
  }

  const finish = () => {
    change((now) => ({ ...now, sticker: now.sticker ?? drawSticker(stickers.current.value) }));
    const { sticker } = randomGames.game(id);
    if (sticker) stickers.update((earned) => [...new Set([...earned, sticker])]);
  };
  const isLast = played.length >= SERIES_LENGTH;
  const playing = randomGames.playing(id, puzzle, set);
  const name = `Abecedary, ${puzzle.clue || t(`level.${level}`).toLowerCase()}`;
  return (
    <Game
      {...playing}
      title={title}
      above={levelChoice}
      topic={topic}
      pictured={pictured}
      action={
        topics.length > 0 && (
          <div class="topic-choice">
            <Select
              label={t("topic")}
              labelHidden
              value={topic}
              options={[{ value: "", label: t("topic.any") }, ...topics.map((topic) => ({ ...topic, lang }))]}
              onChange={(topic) => choose({ topic })}
            />
          </div>
        )
      }
      sharing={pictured ? undefined : { name, address: codeHref(code) }}
      lead={!fromOwnList && !pictured && <Meaning {...playing} topic={topic} />}
      next={
        <Button look="primary" onClick={isLast ? finish : goOn}>
          {isLast ? t("set.see") : t("nextWord")}
        </Button>
      }
      reviewFolded
      withoutReview={pictured}
    />
  );
}

/** The pictures are the language's, whichever list is chosen. */
function idOf(level: Level): string {
  return `${level === "pictures" ? listChoice.value.lang : hostWords().source}.${level}`;
}

/** The one of these that was played last, or else the first. */
function openingLevel(levels: Level[]): Level {
  const ids = Object.keys(randomGames.current.peek().games);
  return ids.flatMap((id) => levels.filter((level) => idOf(level) === id)).at(-1) ?? levels[0] ?? "easy";
}

/** The saved game and its word, as a link's code. A game that has no word is given one. */
function useWord(id: string, words: Words, topic: string, level: Level) {
  const list = listChoice.value;
  const game = randomGames.game(id);
  const { recent = [] } = game;
  const saved = useMemo(() => setIfValid(game.code) && game.code, [game.code]);

  // Only a person's own list needs Python.
  const fromOwnList = list.own !== undefined && !topic && level !== "pictures";
  const task = useTask("play.random_word", !saved && fromOwnList ? { list, level, avoid: recent } : null);
  const code = useMemo(() => {
    const pool = topic || level;
    const drawn = !saved && (fromOwnList ? task.result : drawWord(words, pool, recent));
    if (!drawn) return saved;
    const lives = pool === "pictures" ? LIVES_WITH_PICTURES : DEFAULT_LIVES;
    return encode(hangmanLink, { keyboard: drawn.keyboard, lives, helped: true, puzzles: [drawn.puzzle] });
  }, [saved, id, task.result]);
  useLayoutEffect(() => {
    // Another tab may have drawn a word meanwhile, and begun on it.
    if (code && !saved)
      randomGames.changeGame(id, (now) => (setIfValid(now.code) ? now : { ...now, code, rounds: [] }));
  }, [id, code, saved]);
  return { game, code, task, fromOwnList };
}
