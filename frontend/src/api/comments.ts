import { answerOf, client } from "./http";
import type { PostedComment } from "./types";

/** The same again, soon after, posts nothing more. */
export function postComment(
  id: string,
  text: string,
  replay: string | null,
  revision: number,
): Promise<PostedComment> {
  const request = { params: { path: { id } }, body: { text, replay, revision } };
  return answerOf(client.POST("/api/v1/fortresses/{id}/comments", request));
}
