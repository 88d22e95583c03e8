import { Search as Lens } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { ChatBox } from "../chat/ChatBox";
import { Log } from "./Log";
import { useHistory } from "./useHistory";
import { useUnread } from "./useUnread";
import "./feed.css";

const Search = lazy(async () => (await import("../story/Search")).Search);
const SinceYouWereHere = lazy(async () => (await import("./SinceYouWereHere")).SinceYouWereHere);

/** The feed and the chat box. It fills its column. */
export function Feed() {
  const history = useHistory();
  const { missed, summary, closeSummary } = useUnread(history);
  const [searching, setSearching] = useState(false);
  async function visit(id: number) {
    await history.visit(id);
    setSearching(false);
  }
  function onSend() {
    history.follow();
    setSearching(false);
  }
  return (
    <div class="feed">
      {searching ? (
        <Search onVisit={visit} onClose={() => setSearching(false)} />
      ) : (
        <>
          <div class="feed-head row spread">
            <h2 class="eyebrow">The feed</h2>
            <Button look="quiet" icon={Lens} label="Search the feed" onClick={() => setSearching(true)} />
          </div>
          <Log history={history} unread={missed?.first} />
        </>
      )}
      <ChatBox onSend={onSend} />
      {missed && summary && <SinceYouWereHere missed={missed} history={history} close={closeSummary} />}
    </div>
  );
}
