CREATE TABLE `bests` (
	`player` text NOT NULL,
	`board` text NOT NULL,
	`minus_points` integer NOT NULL,
	`elapsed_ms` integer NOT NULL,
	`recorded_at` integer NOT NULL,
	`run_id` text NOT NULL,
	`name` text NOT NULL,
	`levels` integer NOT NULL,
	PRIMARY KEY(`player`, `board`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `bests_in_order` ON `bests` (`board`,`minus_points`,`elapsed_ms`,`recorded_at`,`run_id`,`name`,`levels`);--> statement-breakpoint
CREATE TABLE `counts` (
	`board` text NOT NULL,
	`tier` integer NOT NULL,
	`bucket` integer NOT NULL,
	`players` integer NOT NULL,
	PRIMARY KEY(`board`, `tier`, `bucket`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `dailies` (
	`date` text PRIMARY KEY NOT NULL,
	`seeds` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `runs` (
	`id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`player` text NOT NULL,
	`mode` text NOT NULL,
	`date` text NOT NULL,
	`rules_version` integer NOT NULL,
	`declared_bot` integer NOT NULL,
	`ranked` integer NOT NULL,
	`hidden` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`open_level` text,
	`results` text NOT NULL,
	`recorded_at` integer,
	`name` text,
	`points` integer,
	`levels` integer,
	`elapsed_ms` integer,
	`division` text,
	`all_time_board` text,
	`period_board` text,
	`places` text,
	`personal_best` integer
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `runs_by_player` ON `runs` (`player`,`created_at`);--> statement-breakpoint
CREATE INDEX `runs_unrecorded` ON `runs` (`created_at`) WHERE recorded_at is null;--> statement-breakpoint
CREATE UNIQUE INDEX `runs_daily_claim` ON `runs` (`player`,`date`) WHERE mode = 'daily' and ranked = 1;