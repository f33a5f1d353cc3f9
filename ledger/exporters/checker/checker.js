// The offline checker: files in, a verdict out.

import { element, isFault, listed, nameOf, say, summary } from "../../audit/browser/findings.js";
import { checkpointOf, Verifier } from "../../audit/browser/verifier.js";

const MAX_MEGABYTES = 300;
const STEP = 2000;

const [chooser, checkpoints, given, verdict] = ["files", "checkpoints", "given", "verdict"].map((id) => document.getElementById(id));
const receipts = new Map();
let log, latestRun;
let refused = [];

function speak(language) {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-say]")) each.textContent = say(each.dataset.say);
  check();
}

/** Unlike `File.text`, this follows a byte-order mark, such as PowerShell writes. */
function textOf(file) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result ?? "") });
    reader.readAsText(file);
  });
}

function parsed(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function areReceipts({ campaign, receipts, devices = [], checkpoints = [] }) {
  const isReceipt = (each) => each?.request && each.entry > 0 && each.bits && [each.given, each.first].every(Array.isArray);
  return campaign && [receipts, devices, checkpoints].every(Array.isArray) && receipts.every(isReceipt) && checkpoints.every(isCheckpoint);
}

const isCheckpoint = (word) => /^[0-9a-f]{8}-[1-9]\d{0,11}-[0-9a-f]{32}$/.test(word);

/** A log takes the place of one that was given earlier. Receipts add up. */
async function add(files) {
  refused = [];
  const earlierLog = log;
  for (const file of [...files]) {
    const { name } = file;
    const text = file.size <= MAX_MEGABYTES * 1e6 ? await textOf(file) : "";
    const first = parsed(text.trimStart().split("\n", 1)[0]);
    const isLog = first.body && first.format === 1;
    if (isLog && log !== earlierLog) refused.push(["checker_second_log", file]);
    else if (isLog) log = { name, lines: text.split("\n").filter((line) => line.trim()) };
    else if (areReceipts(parsed(text))) receipts.set(text, { ...parsed(text), name });
    else refused.push([file.size > MAX_MEGABYTES * 1e6 ? "checker_too_large" : "checker_unknown_file", { name, limit: MAX_MEGABYTES }]);
  }
  chooser.value = "";
  check();
}

function conclude(state, ...parts) {
  verdict.dataset.state = state;
  verdict.replaceChildren(...parts);
}

async function check() {
  const run = (latestRun = {});
  const words = checkpoints.value.normalize("NFKC").toLowerCase().split(/[\s,]+/).filter(Boolean);
  const files = [...receipts.values(), { receipts: [], checkpoints: words }];
  given.replaceChildren(
    ...(log ? [element("li", say("checker_log", log))] : []),
    ...[...receipts.values()].map((file) => element("li", say("checker_receipts", file))),
    ...refused.map((reason) => element("li", say(...reason), "bad")),
  );
  if (!words.every(isCheckpoint)) return conclude("refused", element("p", say("checker_bad_checkpoint"), "bad"));
  if (!log) return conclude("waiting", element("p", say("checker_needs_log"), "dim"));

  const findings = new Map();
  const verifier = new Verifier((finding) => findings.set(nameOf(finding), finding));
  let isWhole = true;
  for (let from = 0; isWhole && from < log.lines.length; from += STEP) {
    conclude("checking", element("p", say("proof_progress", { entry: from })));
    await new Promise(setTimeout);
    if (run !== latestRun) return;
    isWhole = verifier.take(log.lines.slice(from, from + STEP).map(parsed), files);
    const foreign = [...receipts].find(([, file]) => verifier.at.campaign && file.campaign !== verifier.at.campaign);
    if (foreign) {
      receipts.delete(foreign[0]);
      refused.push(["checker_foreign_receipts", foreign[1]]);
      return check();
    }
  }
  if (isWhole) verifier.finish(files);
  report(verifier, [...findings.values()], files);
}

/** Bytes of another encoding are read as U+FFFD. */
const isLegible = (line) => parsed(line).body && !line.includes("\ufffd");

function report(verifier, findings, files) {
  for (const finding of findings) if (finding.how === "altered" && !isLegible(log.lines[finding.entry - 1])) finding.how = "illegible";
  const faults = findings.filter(isFault);
  const state = faults.some(({ how }) => how !== "illegible") ? "fault" : faults.length + refused.length ? "refused" : "sound";
  const hasCheckpoint = files.some((file) => file.checkpoints?.length || file.receipts.length);
  const limits = [...(hasCheckpoint ? [] : ["checker_no_checkpoint"]), "checker_not_rules"].map((key) => element("p", say(key), "dim"));
  const here = verifier.at.entry ? [element("p", say("proof_checkpoint", { checkpoint: checkpointOf(verifier.at) }), "dim")] : [];
  conclude(state, element("h2", say(state === "refused" ? "checker_incomplete" : `proof_${state}`)), ...listed(findings), ...summary(verifier, files), ...limits, ...here);
}

chooser.onchange = () => add(chooser.files);
checkpoints.oninput = check;
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  add(event.dataTransfer.files);
};
document.getElementById("language").onclick = () => speak(document.documentElement.lang === "ja" ? "en" : "ja");
speak(navigator.language.startsWith("ja") ? "ja" : "en");
