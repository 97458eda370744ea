class ModelJob < ApplicationJob
  retry_on Faraday::Error, attempts: :unlimited
end
