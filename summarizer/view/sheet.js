// An article under correction. Its record is the whole state, in the form that training reads.
// A slot is "news" (the line) or "summary" (the teaser), and a pen is a slot or "junk".

export const SLOTS = ["news", "summary"];

const PAUSE = /[,，、;；:：\s]+$/u;
const STOP = /[.。!！?？…][\p{Pe}\p{Pf}"']*$/u;
const ENDS_IN_WORD = /[\p{L}\p{N}]$/u;
const SMALL_START = /^[a-z](?=[a-z]*\b)/; // Not that of iPhone.
const KOREAN_LINK = /(.)(?:고|으며|으나|지만|는데)$/u;

const fieldOf = (pen) => (pen === "junk" ? "junk" : `${pen}_spans`);

export class Sheet {
  /** `answer` is that of /desk, and `saved` an earlier correction of the same text. */
  constructor(answer, saved) {
    this.answer = answer;
    this.letters = [...answer.record.text]; // Offsets count code points, and JavaScript does not.
    this.record = structuredClone(saved ?? answer.record);
    this.record.title = answer.record.title ?? this.record.title;
    for (const slot of SLOTS) this.record[fieldOf(slot)] = this.#merged(this.#pieces(slot, this.record));
  }

  slice(start, end) {
    return this.letters.slice(start, end).join("");
  }

  has(pen, clause) {
    return within(this.record[fieldOf(pen)], clause).length > 0;
  }

  /** Junk is in no summary, so putting a clause in one takes it out of the other. */
  toggle(pen, clause) {
    const adding = !this.has(pen, clause);
    const rivals = pen === "junk" ? SLOTS : ["junk"];
    for (const other of adding ? rivals : []) if (this.has(other, clause)) this.#set(other, clause, false);
    this.#set(pen, clause, adding);
  }

  #set(pen, clause, adding) {
    const { record, answer } = this;
    if (pen === "junk") {
      const junk = answer.clauses.filter((c) => (c === clause ? adding : this.has(pen, c)));
      record.junk = junk.map(({ start, end }) => [start, end, "o"]);
      return;
    }
    const pieces = this.#pieces(pen, record).filter((piece) => piece.clause !== clause);
    if (adding) pieces.push({ clause, start: clause.start, end: clause.end });
    pieces.sort((a, b) => a.start - b.start);
    const spans = (record[fieldOf(pen)] = this.#merged(pieces));
    const untouched = String(spans) === String(this.#merged(this.#pieces(pen, answer.record)));
    record[pen] = untouched ? answer.record[pen] : this.#printed(pieces);
  }

  /** What a slot holds of each clause: all of it, unless the service dropped a bracket or a word. */
  #pieces(slot, record) {
    return this.answer.clauses.flatMap((clause) =>
      within(record[fieldOf(slot)], clause).map(([start, end]) => {
        const lacksOnlyComma = !this.slice(end, clause.end).replace(PAUSE, "");
        return { clause, start, end: lacksOnlyComma ? clause.end : end };
      }),
    );
  }

  #merged(pieces) {
    const spans = [];
    pieces.forEach(({ clause, start, end }, number) => {
      const last = pieces[number - 1];
      if (last?.clause.sentence === clause.sentence && !this.slice(last.end, start).trim()) spans.at(-1)[1] = end;
      else spans.push([start, end]);
    });
    return spans;
  }

  #printed(pieces) {
    const texts = pieces.map((piece, number) => {
      const text = this.#joined(piece, pieces[number + 1]);
      const opens = pieces[number - 1]?.clause.sentence !== piece.clause.sentence;
      return opens && this.record.lang === "en" ? text.replace(SMALL_START, (c) => c.toUpperCase()) : text;
    });
    return texts.join("");
  }

  /** A piece's text, with what must come between it and the next. */
  #joined({ clause, start, end }, next) {
    const { joiner, full_stop } = this.answer;
    const whole = start === clause.start && end === clause.end;
    const text = whole ? clause.text.trim() : this.slice(start, end).replace(/\s*\n\s*/g, joiner);
    if (next?.clause.sentence !== clause.sentence) {
      const finished = STOP.test(text) || !(next || PAUSE.test(text));
      return (finished ? text : closed(text) + full_stop) + (next ? joiner : "");
    }
    const touching = next.start === end && !/\s/.test(this.slice(end - 1, end + 1));
    if (touching || next.clause === clause) return text;
    return text + (ENDS_IN_WORD.test(text) ? " " : joiner);
  }
}

/** A clause without its comma. A Korean verb in the past tense, which ends in ㅆ, also needs 다. */
function closed(text) {
  const ended = (whole, stem) => (stem.normalize("NFD").endsWith("\u11bb") ? `${stem}다` : whole);
  return text.replace(PAUSE, "").replace(KOREAN_LINK, ended);
}

/** The parts of the spans that lie in the clause. */
function within(spans, { start, end }) {
  return spans.filter(([a, b]) => a < end && b > start).map(([a, b]) => [Math.max(a, start), Math.min(b, end)]);
}
