import type { JSX } from "preact";
import type { MemberView } from "../generated/protocol";
import { Face } from "./faces/face";
import { Name } from "./name";

/** A face and a name, on one line. */
export function Speaker({ member }: { member: MemberView | undefined }): JSX.Element {
  return (
    <span class="speaker">
      {member && <Face of={member} />}
      <Name>{member?.name}</Name>
    </span>
  );
}
