#!/bin/bash
# A tournament as a Slurm job array. Submit it from a folder that all the nodes share:
#
#   sbatch tournament.sbatch class/ --game capture --out contest --games 10
#
# The tasks of an array share out whichever games are still to play, and the last to finish writes the site. So the
# array may have any numbers, such as --array=0-31, and if tasks 3 and 5 run out of time, --array=3,5 finishes the job.
# With --swiss or --final, submit it once for each round, and let each array end first: sbatch --wait does that.
# Flags of sbatch itself go before this file's name. GHOSTLIGHT may name the command's path.
#
#SBATCH --job-name=tournament
#SBATCH --array=1-8
#SBATCH --cpus-per-task=2
#SBATCH --mem=3G
#SBATCH --time=2:00:00
#SBATCH --output=tournament-%A-%a.log

task=$SLURM_ARRAY_TASK_ID
count=$SLURM_ARRAY_TASK_COUNT

# Shards are numbered from 1 to the number of tasks.
if ((SLURM_ARRAY_TASK_MAX - SLURM_ARRAY_TASK_MIN + 1 == count)); then
  shard=$((task - SLURM_ARRAY_TASK_MIN + 1))
else
  # The array has gaps, and Slurm does not tell a task the others' numbers. So each task takes the first shard that
  # is free, by making a link, which only one can do. A task that Slurm starts again finds its own link.
  claims=tournament-$SLURM_ARRAY_JOB_ID.shards
  mkdir -p "$claims" || exit
  for ((shard = 1; shard <= count; shard++)); do
    ln -s "task-$task" "$claims/$shard" 2>/dev/null && break
    [[ $(readlink "$claims/$shard") == "task-$task" ]] && break
  done
fi

# A task plays one game at a time, since a game has two entries and a referee.
exec "${GHOSTLIGHT:-ghostlight}" tournament "$@" --shard "$shard/$count"
