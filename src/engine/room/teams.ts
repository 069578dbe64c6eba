/** Teams are numbered from 1. */

export interface TeamStanding {
  /** Equal means share a rank. */
  rank: number;
  team: number;
  /** How many players the mean is of. */
  size: number;
  /** The mean of their points in this round, rounded. */
  points: number;
}

/** Where a newcomer goes, given everyone else's team. */
export function smallestTeam(count: number, taken: readonly (number | undefined)[]): number {
  const sizes = Array.from(
    { length: count },
    (_, index) => taken.filter((team) => team === index + 1).length,
  );
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

/** By the mean, so that size doesn't decide. A team with nobody in it is left out. */
export function teamStandings(
  players: readonly { team: number | undefined; points: number }[],
): TeamStanding[] {
  const teams = [...new Set(players.flatMap(({ team }) => team ?? []))].map((team) => {
    const members = players.filter((player) => player.team === team);
    const sum = members.reduce((total, { points }) => total + points, 0);
    return { team, size: members.length, points: Math.round(sum / members.length) };
  });
  return teams
    .sort((a, b) => b.points - a.points || a.team - b.team)
    .map((team) => ({
      rank: 1 + teams.findIndex(({ points }) => points === team.points),
      ...team,
    }));
}
