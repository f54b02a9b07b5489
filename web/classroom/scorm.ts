// SCORM 1.2's run time: the object named `API` that a learning platform puts in a window above this one.

interface Api {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** How many characters `cmi.suspend_data` holds. */
export const MOST_SUSPENDED = 4096;

export interface Lesson {
  student: string;
  /** What the last visit left. */
  suspended: string;
  /** Gives whether the platform took it all. */
  save(score: number, suspended: string): boolean;
}

/** Begins the lesson, if this page is in one. It ends when the page goes. */
export function beginLesson(): Lesson | undefined {
  const api = findApi(window) ?? findApi(top?.opener as Window | null);
  if (!api || !worked(api.LMSInitialize(""))) return undefined;
  const get = (element: string) => String(api.LMSGetValue(`cmi.${element}`) ?? "");
  const set = (values: Record<string, string>) => {
    const answers = Object.entries(values).map(([element, value]) => api.LMSSetValue(`cmi.${element}`, value));
    return [...answers, api.LMSCommit("")].every(worked);
  };
  const isNew = ["", "not attempted"].includes(get("core.lesson_status"));
  set({ "core.exit": "suspend", ...(isNew && { "core.lesson_status": "incomplete" }) });
  const began = Date.now();
  // Chrome drops what is sent during `unload`.
  const finish = () => {
    set({ "core.session_time": new Date(Date.now() - began).toISOString().slice(11, 19) });
    api.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
  const save = (score: number, suspended: string) => {
    const raw = Math.max(Math.floor(score * 100), Number(get("core.score.raw")) || 0);
    return set({
      suspend_data: suspended,
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": String(raw),
      "core.lesson_status": raw === 100 ? "passed" : "incomplete",
    });
  };
  return { student: get("core.student_name"), suspended: get("suspend_data"), save };
}

/** Some platforms answer with a boolean. */
const worked = (answer: string | boolean) => String(answer) === "true";

function findApi(frame: Window | null | undefined): Api | undefined {
  if (!frame) return undefined;
  try {
    const { API } = frame as { API?: Partial<Api> };
    if (typeof API?.LMSInitialize === "function") return API as Api;
  } catch {
    // A window of another origin hides its properties, but not its parent.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}
