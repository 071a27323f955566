import { useState } from "preact/hooks";
import type { Line } from "../../attempt/line.ts";
import { review as reviewOf } from "../../coach/review.ts";
import type { Subject } from "../play/page.ts";
import { inquire } from "../solver/client.ts";
import { useLoaded } from "../use-loaded.ts";
import { Browse, type Place } from "./browse.tsx";
import { Retry } from "./retry.tsx";
import { ShowMe } from "./show-me.tsx";

const SECONDS_PER_POSITION = 4;

export function ReviewScreen({ subject }: { readonly subject: Subject }) {
  const { line, abandoned } = subject;
  const [progress, setProgress] = useState(0);
  const review = useLoaded(
    (signal) => inquire(reviewOf(line, abandoned, setProgress), SECONDS_PER_POSITION, signal),
    [subject],
  );
  const [chosen, choose] = useState<Place>();
  const [exploring, explore] = useState<{ readonly by: "retry" | "show"; readonly from: Line }>();
  const firstMistake = review?.mistakes[0];
  const place = chosen ?? { at: subject.at ?? (firstMistake ? firstMistake.index - 1 : line.steps.length) };
  const show = (from: Line) => explore({ by: "show", from });
  const done = () => explore(undefined);

  if (exploring?.by === "retry")
    return <Retry subject={subject} from={exploring.from} onDone={done} onShow={show} />;
  if (exploring?.by === "show") return <ShowMe subject={subject} from={exploring.from} onDone={done} />;
  return (
    <Browse
      subject={subject}
      review={review}
      progress={progress}
      place={place}
      onGo={choose}
      onRetry={(from) => explore({ by: "retry", from })}
      onShow={show}
    />
  );
}
