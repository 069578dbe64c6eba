CREATE TABLE `boards_stamp` (
	`id` integer PRIMARY KEY NOT NULL,
	`stamp` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `erased_claims` (
	`date` text NOT NULL,
	`player` text NOT NULL,
	PRIMARY KEY(`date`, `player`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `quotas` (
	`date` text NOT NULL,
	`name` text NOT NULL,
	`used` integer NOT NULL,
	`last_ticket` text NOT NULL,
	PRIMARY KEY(`date`, `name`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `salts` (
	`date` text PRIMARY KEY NOT NULL,
	`salt` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `boards_stamp` VALUES (1, hex(randomblob(8)));
--> statement-breakpoint
INSERT INTO `quotas`
SELECT `date`, 'ranked runs', `runs`, '' FROM `budgets`
UNION ALL SELECT `date`, 'ranked runs/bots', `bot_runs`, '' FROM `budgets`;
