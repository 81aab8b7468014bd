/** A story of the author's that follows the reference quest, and acts as a quest itself. */
export const TWIN = {
  stories: {
    s1: {
      title: 'Le jumeau',
      premise: 'Bob n’est pas seul.',
      quest: 'twin',
      chapters: ['La rumeur', 'La commande'],
    },
  },
  cards: {
    c1: {
      story: 's1',
      title: 'Bob a un frère',
      place: { x: 2000, y: 0 },
      chapter: 'La rumeur',
      start: { event: 'character_talked', target: 'bob' },
      conditions: [{ path: 'quests.hungry_horse.state', operator: '==', value: 2 }],
      effects: [
        { op: 'set', path: 'quests.twin.state', value: 1 },
        { op: 'add', path: 'fact.clues', value: 1 },
        { op: 'set', path: 'fact.twin_known', value: true, name: 'Le jumeau est connu' },
      ],
      script: [
        'Bob : On m’a parlé d’un jumeau. {no skip}',
        'La porte claque. {words, 4/s, wait 1.5s}',
        '? Le suivre',
        '  Le chef: Attends-moi !',
        '? Rester en cuisine',
        '  Bob: Comme tu voudras.',
        'Bob: À demain.',
      ].join('\n'),
    },
    c2: {
      story: 's1',
      title: 'Le frère commande',
      place: { x: 2000, y: 400 },
      chapter: 'La commande',
      who: [{ text: 'Rob' }],
      // Exactly one: the verifier objects if the effect that counts it applies twice.
      conditions: [
        { path: 'fact.twin_known', operator: 'truthy' },
        { path: 'fact.clues', operator: '==', value: 1 },
        { text: 'un soir de pluie' },
      ],
      effects: [{ op: 'set', path: 'quests.twin.state', value: 2 }],
    },
    c3: { story: 's1', title: 'Et s’ils étaient trois ?' },
  },
  arrows: {
    a0: { from: 'game:triggers.bob_gives_launcher', to: 'c1' },
    a1: { from: 'c1', to: 'c2', label: 'le lendemain' },
  },
};
