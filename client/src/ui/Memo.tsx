import { Component, type ComponentChildren } from "preact";

interface Props {
  /** The children are drawn again only when one of these changes. */
  until: readonly unknown[];
  children: ComponentChildren;
}

/**
 * Skips rendering its children. Use it instead of `useMemo` for elements: a memoised element points to the tree
 * that first rendered it, so each line would keep an old copy of the feed in memory.
 */
export class Memo extends Component<Props> {
  override shouldComponentUpdate({ until }: Props): boolean {
    return until.some((value, at) => value !== this.props.until[at]);
  }

  render(): ComponentChildren {
    return this.props.children;
  }
}
