/** The emblems that the picker shows before a search. Each is the name of an icon at game-icons.net. */
export const EMBLEM_GROUPS = {
  People: `cowled hooded-assassin closed-barbute viking-head woman-elf-face dwarf-face wizard-face witch-face nun-face
    monk-face pirate-captain ninja-head spy sherlock-holmes bandit plague-doctor-profile old-king
    queen-crown jester-hat samurai-helmet spartan-helmet astronaut-helmet cyborg-face gas-mask domino-mask
    carnival-mask drama-masks top-hat fedora western-hat swordwoman archer barbarian`,
  Beasts: `wolf-head fox-head bear-head lion tiger-head stag-head horse-head boar cat sitting-dog rabbit rat bat owl
    raven eagle-head swan snake frog octopus shark-fin whale-tail fishbone scorpion hanging-spider butterfly bee
    scarab-beetle turtle elephant`,
  Monsters: `dragon-head hydra griffin-symbol unicorn minotaur medusa-head werewolf vampire-dracula ghost spectre
    grim-reaper crowned-skull shambling-zombie mummy-head goblin-head orc-head troll golem-head imp daemon-skull
    kraken-tentacle mermaid fairy alien-skull robot-golem slime cyclops gargoyle evil-tree cultist`,
  Arms: `broadsword crossed-swords katana plain-dagger battle-axe warhammer trident high-shot crossbow whip
    checked-shield round-shield breastplate gauntlet boxing-glove brass-knuckles revolver blunderbuss thompson-m1
    ray-gun unlit-bomb dynamite cannon wizard-staff scythe`,
  Things: `skeleton-key lockpicks magnifying-glass compass spyglass anchor ship-wheel lantern-flame candle-light
    hourglass pocket-watch quill-ink spell-book scroll-unfurled newspaper photo-camera old-microphone lyre violin
    teapot beer-stein martini potion-ball poison-bottle stethoscope gears anvil two-coins poker-hand prayer-beads`,
  Signs: `sun moon polar-star ringed-planet flame water-drop snowflake-2 lightning-storm bottled-bolt tornado big-wave
    mountains oak-leaf rose lotus feather crystal-ball all-seeing-eye ankh pentacle triquetra fleur-de-lys crown
    laurels hearts scales chess-knight castle lighthouse rocket`,
};
