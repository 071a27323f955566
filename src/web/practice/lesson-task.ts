import { FORMAT_VERSION } from "../../attempt/attempt.ts";
import { type Lesson, lessonExercise } from "../../coach/practice/lesson.ts";
import { practiceId, type RecordOf } from "../storage/practice-record.ts";
import type { Task } from "./task.ts";

/** `course` is the lessons of its game, in order. */
export function lessonTask(
  lesson: Lesson,
  course: readonly Lesson[],
  records: readonly RecordOf<"lesson">[],
): Task {
  const { game, title, task, closing, table } = lesson;
  const id = practiceId("lesson", lesson.id);
  const marks = records.find((record) => record.id === id)?.marks ?? [];
  return {
    exercise: lessonExercise(lesson),
    deal: { game, start: table },
    name: id,
    record: { version: FORMAT_VERSION, id, kind: "lesson", game, marks },
    label: course.length > 1 ? `Lesson ${course.indexOf(lesson) + 1} of ${course.length}` : "Lesson",
    opening: { title, detail: task },
    closing: () => ({ title: "Well done", detail: closing }),
  };
}
