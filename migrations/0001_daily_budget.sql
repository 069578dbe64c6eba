CREATE TABLE `budgets` (
	`date` text PRIMARY KEY NOT NULL,
	`runs` integer NOT NULL,
	`bot_runs` integer NOT NULL,
	`last_admitted` text NOT NULL
) WITHOUT ROWID;
