// How far on a child is. Each stage sets her help, and suggests a robot.

/** @import {StageEntry} from "../backend/types.js" */
import { catalogue } from "../backend/catalogue.js";
import { changeChild } from "./children.js";
import { changeMembers, lineUp, memberWith, playerOn } from "./line-up.js";

/** For the child on an animal who is least far on, if any has a stage. */
export function suggestedRobot() {
  const stages = lineUp.members.map((member) => playerOn(member).stage);
  return catalogue.stages.find(({ name }) => stages.includes(name))?.robot;
}

/** @param {string} id @param {StageEntry} stage */
export function setStage(id, { name, helps }) {
  changeChild(id, { stage: name, helps });
  const level = memberWith(id) && suggestedRobot();
  if (level) changeMembers(Object.fromEntries(catalogue.colours.map((colour) => [colour, { level }])));
}
